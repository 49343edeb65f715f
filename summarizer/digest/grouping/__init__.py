"""Linked sentences as clusters, and which members support a cluster's lead."""
