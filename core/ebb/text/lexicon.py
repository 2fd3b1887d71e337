"""Word lists. Stored search terms depend on them: a change needs a migration that re-derives."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


STOP_WORDS = _words(
    """
    a about above after again against all also am an and any anything are as at be because been
    before being below between both but by can cannot could did do does doing done down during
    each else ever few for from further had has have having he her here hers herself him himself
    his how i if in into is it its itself just let me might mine more most much must my myself no
    nor not now of off on once only or other our ours ourselves out over own please same shall
    she should so some something such than that the their theirs them themselves then there these
    they this those through to too under until up upon us very was we were what when where whether
    which while who whom whose why will with would yet you your yours yourself yourselves
    aren couldn didn doesn don hadn hasn haven isn shouldn wasn weren wouldn really
    """
)

STOP_CHARACTERS = frozenset(
    "的了是在我你您他她它们这那吗呢吧啊呀嘛哦么什哪和与及就都也很把被着啥怎"
)

_IRREGULAR = """
    eat ate eaten; become became; begin began begun; break broke broken; bring brought;
    build built; buy bought; catch caught; child children; choose chose chosen; come came;
    draw drew drawn; drink drank drunk; drive drove driven; fall fell fallen; feed fed; feel felt;
    fight fought; find found; fly flew flown; foot feet; forget forgot forgotten; get got gotten;
    give gave given; go went gone goes; grow grew grown; hear heard; hold held; keep kept;
    know knew known; lead led; lend lent; lose lost; make made; man men; meet met; pay paid;
    ride rode ridden; run ran; say said; see saw seen; sell sold; send sent; sing sang sung;
    sit sat; sleep slept; speak spoke spoken; spend spent; steal stole stolen; swim swam swum;
    take took taken; teach taught; tell told; think thought; throw threw thrown; tooth teeth;
    wake woke woken; wear wore worn; win won; woman women; write wrote written;
    favorite favourite favourites fav fave; color colour colours; neighbor neighbour neighbours;
    mother mom mum mommy mummy; father dad daddy; allergy allergic; weigh weight;
    center centre; theater theatre; program programme; flavor flavour flavours
"""

BASE_FORMS = {
    form: base
    for base, *forms in (group.split() for group in _IRREGULAR.split(";"))
    for form in forms
}
"""Forms and spellings that a stemmer cannot relate."""
