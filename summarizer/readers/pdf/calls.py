"""The functions of PDFium that are called for every character or word.

pypdfium2's own check the types of their arguments, which more than doubles what a call costs.
Each of these takes a text page's handle and a character's index.
"""

import ctypes
from typing import Any

from pypdfium2 import raw


def _unchecked(function: Any, result: Any) -> Any:
    return ctypes.cast(function, ctypes.CFUNCTYPE(result))


code_point = _unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint)
# 1 if the character's font does not say which letter it draws.
mapping_error = _unchecked(raw.FPDFText_HasUnicodeMapError, ctypes.c_int)
# The address of the command that draws the character, which fixes its font and baseline.
drawing_command = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
font_size = _unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
# These fill their further arguments, which must be given by reference.
fill_loose_box = _unchecked(raw.FPDFText_GetLooseCharBox, ctypes.c_int)
fill_matrix = _unchecked(raw.FPDFText_GetMatrix, ctypes.c_int)
fill_origin = _unchecked(raw.FPDFText_GetCharOrigin, ctypes.c_int)
