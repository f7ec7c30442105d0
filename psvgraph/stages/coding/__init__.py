"""A chat model as the coder. It is sent the question and the answers, and never a group, a side or an author."""
