"""Links between memories, as pairs of ids. Each kind is capped, so no memory becomes a hub."""

import numpy as np
from numpy.typing import NDArray

from ebb.analysis.map.neighbours import Rows

MAX_INCOMING = 3


def similar_pairs(ids: Rows, similar: Rows) -> Rows:
    """Link each memory to the ids in its row of `similar`, first choices first."""
    pairs = np.c_[np.tile(ids, similar.shape[1]), similar.T.ravel()]
    return _distinct(np.sort(_capped(pairs, ids), axis=1))


def conversation_pairs(ids: Rows, conversations: Rows, asides: NDArray[np.bool_]) -> Rows:
    """Chain the turns of each conversation, so that the chain holds if asides are hidden."""
    chains = [_chain(ids, conversations), _chain(ids[~asides], conversations[~asides])]
    return _distinct(np.vstack(chains))


def supersedes_pairs(ids: Rows, superseded_by: Rows) -> Rows:
    """Pairs of (newer, older). A memory that replaces many is linked to the latest of them."""
    return _capped(np.c_[ids, superseded_by][::-1], ids)[:, ::-1]


def _chain(ids: Rows, conversations: Rows) -> Rows:
    order = np.argsort(conversations, kind="stable")
    ids, conversations = ids[order], conversations[order]
    together = (conversations[1:] == conversations[:-1]) & (conversations[1:] > 0)
    return np.column_stack([ids[:-1][together], ids[1:][together]])


def _distinct(pairs: Rows) -> Rows:
    packed = np.sort(pairs[:, 0] << 32 | pairs[:, 1])  # Far quicker than comparing rows.
    return np.column_stack(np.divmod(packed[np.diff(packed, prepend=-1) > 0], 1 << 32))


def _capped(pairs: Rows, ids: Rows) -> Rows:
    """The first few pairs that point at each memory in `ids`."""
    pairs = pairs[np.isin(pairs[:, 1], ids)]
    pairs = pairs[np.argsort(pairs[:, 1], kind="stable")]
    place_in_queue = np.arange(len(pairs)) - np.searchsorted(pairs[:, 1], pairs[:, 1])
    return pairs[place_in_queue < MAX_INCOMING]
