"""Telling apart the copies in a Gymnasium vector, which passes them no number of their own."""

import re
from multiprocessing import current_process
from traceback import walk_stack

from gymnasium.vector import SyncVectorEnv


def index_in_vector(env: object) -> int:
    """The place of an environment in the vector that is now calling it, or 0 if none is."""
    for frame, _ in walk_stack(None):
        if isinstance(vector := frame.f_locals.get("self"), SyncVectorEnv):
            return next((index for index, it in enumerate(vector.envs) if it.unwrapped is env), 0)
    worker = re.fullmatch(r"Worker<\w+>-(\d+)", current_process().name)
    return int(worker[1]) if worker else 0
