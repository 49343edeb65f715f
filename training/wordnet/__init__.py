"""Write the tables of summarizer/text/wordnet from WordNet 3.0, as NLTK reads it."""
