"""postBuild installs this. It suits a JupyterHub's environment too."""

from tycoonkit.serving.hub import configure

configure(get_config())  # noqa: F821 (Jupyter supplies it)
