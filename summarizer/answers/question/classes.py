"""What Li and Roth's classes mean in WordNet's terms."""

# The senses that an answer of each class is a kind or an instance of.
ANCHORS = {
    "ENTY:animal": "animal",
    "ENTY:body": "body_part body_substance",
    "ENTY:color": "color",
    "ENTY:cremat": """creation.2 show.3 writing.2 musical_composition publication print_media
        dramatic_composition broadcast.2 comic_strip""",
    "ENTY:currency": "monetary_unit currency",
    "ENTY:dismed": "ill_health disorder symptom drug mental_illness fear",
    "ENTY:event": "military_action social_event happening holiday.2 calendar_day",
    "ENTY:food": "food food.2",
    "ENTY:instru": "musical_instrument",
    "ENTY:lang": "language",
    "ENTY:letter": "letter.2",
    "ENTY:plant": "plant.2",
    "ENTY:product": "commodity",
    "ENTY:religion": "religion religion.2",
    "ENTY:sport": "sport game game.3",
    "ENTY:substance": "substance material chemical_element",
    "ENTY:symbol": "symbol symbol.2 sign_of_the_zodiac",
    "ENTY:techmeth": "method",
    "ENTY:veh": "vehicle",
    "HUM:gr": "social_group",
    "HUM:ind": "person spiritual_being imaginary_being",
    "HUM:title": "occupation",
    "LOC:city": "municipality port capital.3",
    "LOC:country": "country country.2",
    "LOC:mount": "natural_elevation mountain_peak mountain_range volcano.2",
    "LOC:other": """location body_of_water geological_formation land.4 celestial_body structure
        facility road""",
    "LOC:state": "state",
}
# The senses that the unit of a measure is a kind of.
UNITS = {
    "NUM:dist": "linear_unit",
    "NUM:money": "monetary_unit",
    "NUM:period": "time_unit time_period",
    "NUM:speed": "rate linear_unit",
    "NUM:temp": "temperature_unit degree.6",
    "NUM:volsize": "area_unit volume_unit linear_unit",
    "NUM:weight": "mass_unit weight_unit.2",
}
# Words that ask for a class, as the focus or after "how", where WordNet does not say so.
CUES = {
    "ABBR:abb": "abbreviation acronym abbreviated initials",
    "DESC:desc": """difference origin history effect characteristics features benefits
        advantages requirements significance importance impact rules lyrics motto relationship""",
    "DESC:def": "definition meaning",
    "DESC:reason": "reason cause purpose function",
    "ENTY:techmeth": "way method technique approach procedure strategy",
    "ENTY:termeq": "term synonym translation equivalent",
    "ENTY:word": "word plural noun verb adjective",
    "HUM:gr": "company team band university college manufacturer maker airline store network",
    "HUM:ind": "name nickname surname pseudonym character identity",
    "HUM:title": "title job profession occupation position rank role",
    "LOC:city": "capital town hometown",
    "LOC:country": "nationality nation",
    "LOC:other": "address website site page place birthplace location habitat",
    "NUM:code": "code zip postcode phone telephone",
    "NUM:count": "many number toll",
    "NUM:date": "date year day month century birthday birthdate decade season",
    "NUM:dist": """far close tall high deep wide thick distance height length depth width diameter
        radius elevation altitude circumference wingspan dimensions""",
    "NUM:money": """cost price salary wage income fare fee budget revenue profit worth value debt
        expensive rich money tax fine""",
    "NUM:ord": "chapter ranking",
    "NUM:other": "population score frequency often rate latitude longitude iq horsepower",
    "NUM:perc": "percent percentage fraction proportion share odds chance probability ratio",
    "NUM:period": "old age lifespan span expectancy duration period",
    "NUM:speed": "fast quickly speed velocity",
    "NUM:temp": "hot cold warm temperature",
    "NUM:volsize": "big large size volume area capacity acreage",
    "NUM:weight": "heavy weight weigh mass",
}
