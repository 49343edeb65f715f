"""Files and documents into a back end."""
