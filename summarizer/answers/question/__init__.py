"""What a question asks for: its type, its focus, its keywords and any term to define."""
