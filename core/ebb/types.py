"""The values that go into a store and come out of it. All are immutable."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urlsplit

from ebb.errors import InputError
from ebb.messages import say

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

State = Literal["active", "superseded", "forgiven", "dormant", "pending"]
Standing = Literal["stated", "commitment", "guess", "assistant"]
Kind = Literal["statement", "question"]
Verdict = Literal["known", "unsure", "unknown"]
Basis = Literal["given", "logged", "imported", "probes"]
Grade = Literal["ordinary", "sensitive", "core"]
RuleKind = Literal["topic", "phrase", "pattern"]
RuleAction = Literal["refuse", "redact", "sensitive"]
Tier = Literal["working", "long-term", "profile"]
ModelState = Literal["idle", "downloading", "loading", "ready", "unavailable"]

Cause = Literal["disuse", "competition", "interference"]

EXPERIMENTS = ("retention", "updates", "weakening")

# No user name, password or query: a key written there would end up in the store.
_ENDPOINT = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:/[^\s?#]*)?", re.I)

Clock = Callable[[], datetime]
Progress = Callable[[int, int], None]
"""Called with (done, total). It may raise `CancelledError` to stop the work."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One message of a conversation. `speaker` is "user", "assistant" or a person's name."""

    speaker: str
    text: str
    at: datetime | None = None
    ref: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """One remembered statement, as it was when it was read from the store."""

    id: int
    text: str
    at: datetime | None
    speaker: str
    ref: str | None
    state: State
    standing: Standing
    kind: Kind
    origin: str
    """The product or list it was imported from, such as "ChatGPT"; empty if added directly."""
    conversation_id: int | None
    conversation_title: str
    category: str
    """The heading or tag that it was filed under, or empty."""
    tags: tuple[str, ...]
    """The user's own labels, in the order they were given."""
    grade: Grade
    """A memory that is both sensitive and core has the grade "sensitive"."""
    pinned: bool
    uses: int
    last_used: datetime | None
    erase_at: datetime | None
    """When the cooling-off of a pending memory ends."""
    superseded_by: int | None
    """The memory that replaced it, which may since have been erased."""
    outdated_by: int | None
    """A newer memory that may have replaced it, until the user settles that in the review."""
    tier: Tier = field(compare=False)
    forgiven_until: datetime | None
    forgiven_reason: str
    strength: float = field(compare=False)
    heat: float = field(compare=False)


@dataclass(frozen=True, slots=True)
class Version:
    """An earlier wording of a memory."""

    text: str
    replaced_at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """A memory that bears on a question. Hits are ordered by `score`."""

    memory: Memory
    relevance: float
    score: float
    reasons: tuple[str, ...]
    source: str
    """Where it comes from, such as "your conversation of 15 April 2025"."""
    possibly_outdated: bool = False
    """Whether a newer memory may have replaced it."""


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A memory that matched a question, and why it is not among the hits."""

    memory: Memory
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What the store knows about a question."""

    question: str
    verdict: Verdict
    hits: list[Hit]
    caveats: tuple[str, ...]
    understood: tuple[str, ...] = ()
    """How the question was read: its key words, the person and the period it asks about."""
    considered: int = field(default=0, compare=False)
    """How many memories were weighed."""
    left_out: list[LeftOut] = field(default_factory=list, compare=False)
    words_only: bool
    """True if some memories, or all, could be matched by their words but not their meaning."""


@dataclass(frozen=True, slots=True)
class Grant:
    """What a client may see: the memories of some spaces, with or without the sensitive ones."""

    client: str
    spaces: tuple[str, ...]
    sensitive: bool
    last_seen: datetime | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Recall:
    """An entry of the activity log. Its memories are as they are now, less any since erased."""

    id: int
    at: datetime
    client: str
    question: str
    verdict: Verdict
    sent: list[Memory]
    withheld: list[LeftOut]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """What happens to a kind of text on its way into the store."""

    id: int
    kind: RuleKind
    value: str
    """For a built-in pattern, its name: "keys", "passwords", "cards" or "ids"."""
    action: RuleAction
    builtin: bool
    enabled: bool
    description: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Screening:
    """What the rules make of a draft."""

    draft: str
    text: str | None
    """The draft as it would be saved; None if it is refused."""
    refused: bool
    sensitive: bool
    matched: list[Rule]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario:
    """Changes to try with `Store.sandbox` and make real with `Store.apply`."""

    add: Sequence[str] = ()
    delete: Sequence[int] = ()
    forgive: Sequence[int] = ()
    edit: Mapping[int, str] = field(default_factory=dict)
    restore: Sequence[int] = ()
    mark_sensitive: Sequence[int] = ()
    put_aside: Mapping[int, str] = field(default_factory=dict)
    """Memories to make dormant, each with the reason."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    days_ahead: float = 0
    """A jump in time, for a trial only."""


@dataclass(frozen=True, slots=True)
class Change:
    """One question, answered without and with a scenario."""

    question: str
    before: Answer
    after: Answer

    @property
    def lost(self) -> list[Hit]:
        """Hits that the scenario takes out of the answer."""
        return _missing_from(self.after, self.before)

    @property
    def gained(self) -> list[Hit]:
        """Hits that the scenario brings into the answer."""
        return _missing_from(self.before, self.after)

    @property
    def major(self) -> bool:
        """Whether the verdict or the top hit differs."""
        before, after = ([_wording(hit) for hit in a.hits[:1]] for a in (self.before, self.after))
        return self.before.verdict != self.after.verdict or before != after

    @property
    def blind_spot(self) -> bool:
        """Whether nothing would be known any more."""
        return self.after.verdict == "unknown" != self.before.verdict


def _wording(hit: Hit) -> tuple[int, str]:
    return hit.memory.id, hit.memory.text


def _missing_from(answer: Answer, other: Answer) -> list[Hit]:
    present = {_wording(hit) for hit in answer.hits}
    return [hit for hit in other.hits if _wording(hit) not in present]


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """How a scenario would change the answers to a set of questions."""

    changes: list[Change]
    """Only the answers that change, biggest first."""
    asked: int
    basis: Basis
    basis_note: str
    """Which questions were replayed, as a sentence."""
    drafts: list[Memory]
    """The scenario's additions, with the ids they would get."""
    replaced: list[Memory]
    """The memories that the scenario would supersede."""
    contradicted: list[Memory]
    """The memories that it would mark as possibly outdated."""
    words_only: bool
    screenings: list[Screening] = field(default_factory=list)
    """The additions and edits that trip a rule. If one is refused, the whole scenario is."""

    @property
    def share(self) -> float:
        """The share of answers that change, 0-1."""
        return len(self.changes) / self.asked if self.asked else 0.0


@dataclass(frozen=True, slots=True)
class Derived:
    """Something that Ebb made from a memory, and that goes or is rebuilt when the memory goes."""

    kind: str
    description: str
    memory_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Impact(Trial):
    """The trial of a deletion."""

    memories: list[Memory]
    derived: list[Derived]
    core: list[int]
    """Ids that `Store.delete` would hold for a cooling-off before it erases them."""
    giveaways: list[Memory]
    """Other memories that would still reveal the same thing."""
    losses: list[Derived]
    """What the relationship loses: items of the kinds "topic", "commitment" and "profile"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Receipt:
    """The record of an erasure. It holds none of what was erased."""

    id: int
    at: datetime
    memory_ids: list[int]
    complete: bool
    """False while something holds up the scrub. Whichever process runs next finishes it."""
    summary: str
    checked: list[str]
    unreachable: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """What `Store.apply` or `Store.delete` did."""

    added: list[Memory]
    erased: list[int]
    pending: list[int]
    receipt: Receipt | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """Why a memory was put aside or woken. `actor` is "budget" where Ebb did it unasked."""

    memory_id: int
    at: datetime
    actor: str
    action: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportReport:
    """What an import did. `skipped` counts records, and `reasons` says why, with a count each."""

    added: int
    duplicates: int
    skipped: int
    reasons: dict[str, int]
    notices: list[str]
    cancelled: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportPreview:
    """What a file holds. `memories` counts those that the store may have already, too."""

    formats: list[str]
    conversations: int
    memories: int
    skipped: dict[str, int]
    first: datetime | None
    last: datetime | None
    samples: list[Turn]
    columns: list[str]
    mapping: dict[str, str]
    """For a table, the column in use for each role: "text", "date", "speaker", "category"."""
    held_back: dict[str, int]
    """How many texts each privacy rule would refuse, redact or mark."""
    notices: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class ProfileEntry:
    """A current attribute or preference, and the memory that states it."""

    subject: str
    """Either "user", or another person or thing as the memory names it, such as "sister"."""
    attribute: str
    value: str
    memory: Memory


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """A response to a message, and what it drew on."""

    text: str
    answer: Answer
    quoted: bool
    """True if no language model wrote it, and it is made of quoted memories."""
    model: str | None
    profile: list[ProfileEntry]
    offers: list[str]
    """New facts in the message. They have not been saved."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Drift:
    """How far memory has moved answers. There is a size and a distance for each time."""

    basis: Literal["replies", "context"]
    note: str
    """What was compared, as a sentence."""
    times: list[datetime]
    sizes: list[int]
    distances: list[float]
    responsible: list[tuple[Memory, float]]
    """Memories with their shares of the last distance, largest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewItem:
    """Something for the user to settle with `Store.settle`."""

    id: str
    kind: str
    """Such as "update" or "duplicate". Later releases may add kinds."""
    question: str
    memories: list[Memory]
    """Oldest first."""
    choices: dict[str, str]
    """The label of each choice, by the name that `Store.settle` takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BlindSpot:
    """A topic that is often asked about and poorly known."""

    label: str
    questions: list[str]
    asked: int


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Forecast:
    """Strength and heat over time, in arrays with a row for each time and a column for each id."""

    ids: "NDArray[np.int64]"
    times: list[datetime]
    strength: "NDArray[np.float32]"
    heat: "NDArray[np.float32]"
    exists: "NDArray[np.bool_]"
    """Whether the memory had been said by then. Where it had not, strength and heat are 0."""
    uses: list[tuple[int, datetime]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Gist:
    """A few sentences, quoted from a faded group of related memories."""

    label: str
    text: str
    memory_ids: list[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """A stretch of conversation with one assistant, in the user's own words."""

    origin: str
    start: datetime | None
    end: datetime | None
    tokens: int
    topics: list[str]
    habits: list[str]
    commitments: list[str]
    turning_points: list[str]
    memory_ids: list[int]
    complete: bool
    """Whether it has reached 100,000 tokens."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fragility:
    """How close a topic of `Store.network` is to no longer being known."""

    topic: int
    label: str
    stability: float
    """The strength of its weakest memory."""
    weakest_id: int
    crosses_at: datetime | None
    """When it fell, or will fall, below the critical strength; None if not within a century."""
    cause: Cause
    explanation: str
    collapsing: bool
    memory_ids: list[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Experiment:
    """What came out of `Store.experiment`. Each series has a value for each `x`."""

    name: str
    finding: str
    x_label: str
    y_label: str
    x: list[float]
    series: dict[str, list[float]]
    parameters: dict[str, Any]
    memory_ids: list[int]
    """Retention: those that did not come first. Weakening: the memory, then its stand-ins."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    """Counts with noise added, over categories that are the same for every store."""

    epsilon: float
    histograms: dict[str, dict[str, int]]
    """A count for each category of "state", "grade", "standing", "age", "strength" and "uses"."""
    note: str
    """What the noise does and does not protect."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ledger:
    """The privacy budget for `Store.statistics`, in epsilon. It is never refilled."""

    total: float
    spent: float
    releases: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """Counts, and the progress of background work."""

    revision: int
    """Rises with every write to the store, from any process."""
    counts: dict[State, int]
    unindexed: int
    model: str | None
    model_state: ModelState
    model_note: str
    """Why the model is unavailable, or empty."""
    download: tuple[int, int]
    """Bytes done and in all while the model downloads."""
    undo: str | None
    """What `Store.undo` would take back."""
    redo: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """A store's settings. Change them with `Store.configure`."""

    model: str = "paraphrase-multilingual-MiniLM-L12-v2"
    """The embedding model: a name on Hugging Face, a folder, or "none" for words only."""
    threshold: float = field(default=0.75, metadata={"range": (0.0, 1.0)})
    """The relevance from which an answer counts as known."""
    decay: str = field(
        default="power", metadata={"choices": ("power", "exponential", "actr", "none")}
    )
    decay_scale: float = field(default=1.0, metadata={"range": (0.001, 1000.0)})
    """Stretches time for every curve: at 2, memories last twice as long."""
    decay_exponent: float = field(default=0.1542, metadata={"range": (0.01, 4.0)})
    """The steepness of the power law."""
    actr_decay: float = field(default=0.5, metadata={"range": (0.0, 0.99)})
    heat_half_life: float = field(default=30.0, metadata={"range": (0.1, 3650.0)})
    """In days."""
    critical_strength: float = field(default=0.35, metadata={"range": (0.0, 1.0)})
    """An answer that rests on a weaker memory is no longer known."""
    max_memories: int | None = field(default=None, metadata={"range": (1, 10**9), "optional": True})
    max_tokens: int | None = field(default=None, metadata={"range": (1, 10**12), "optional": True})
    """The budget, which is off while both are None."""
    activity_days: int | None = field(
        default=None, metadata={"range": (1, 36_500), "optional": True}
    )
    """How long the activity log and its questions are kept; None keeps all."""
    language_model: str | None = field(default=None, metadata={"optional": True})
    """The model that writes replies. With None they are made of quoted memories."""
    endpoint: str | None = field(default=None, metadata={"optional": True})
    """The base URL of an OpenAI-compatible server. With None the model runs in this process."""

    def __post_init__(self) -> None:
        if self.endpoint is not None and not _is_endpoint(self.endpoint):
            raise InputError(
                say("Give the endpoint as an http:// or https:// address, without a key in it.")
            )


def _is_endpoint(address: str) -> bool:
    try:
        return bool(_ENDPOINT.fullmatch(address)) and urlsplit(address).port != 0
    except ValueError:
        return False
