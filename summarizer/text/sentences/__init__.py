"""Where sentences end, and what kind each is: prose, a heading, a notice, one that refers back."""
