"""The parts of each hit that bear on the query. `finding.find_passages` is the way in."""
