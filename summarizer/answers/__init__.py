"""Direct answers to English questions. Importing this package loads no model."""

from summarizer.answers.interpretations import best_answers, interpret
from summarizer.answers.question.detection import is_question
from summarizer.answers.results import Answer, Answers, Source

__all__ = ["Answer", "Answers", "Source", "best_answers", "interpret", "is_question"]
