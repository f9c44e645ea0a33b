"""Controls that the classroom's widgets share."""

from tycoonkit.widgets.framework.commands import LabelledMenu as LabelledMenu
