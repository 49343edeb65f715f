"""Direct answers to English questions. Importing this package loads no model."""

from summarizer.answers.finding import answer
from summarizer.answers.forms import is_question
from summarizer.answers.replies import Answer, Answers, Source

__all__ = ["Answer", "Answers", "Source", "answer", "is_question"]
