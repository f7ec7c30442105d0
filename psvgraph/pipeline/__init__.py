"""The order of the stages, what is stored between them, and the work that is kept.

A run makes readings (`method.py`). A correction changes judgements (`changes.py`). Both end in a count (`counting.py`).
"""
