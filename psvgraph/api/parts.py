"""What the options of the commands are turned into. None of it is promised to other programs."""

from psvgraph.chat.model import PREFIX, ChatModel, Rehearsal, describe_rehearsals, open_chat
from psvgraph.stages.stakeholders.choice import GroupChoice

__all__ = ["PREFIX", "ChatModel", "GroupChoice", "Rehearsal", "describe_rehearsals", "open_chat"]
