"""A worked example for each rule id. Only the set-up is written down: the engine plays it out."""

from tycoonkit.castles.teaching.examples import base, secrets

EXAMPLES = base.EXAMPLES | secrets.EXAMPLES
