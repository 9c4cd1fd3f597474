import io
from pathlib import Path

import pytest
from PIL import Image

from formula_rules import FrmError
from frm_plugins.slides.pdf.pictures import page_pictures

FILES = Path(__file__).with_name("files")


def test_the_pages_that_exist_come_at_the_width_asked_for():
    pictures = page_pictures(FILES / "sans.pdf", [2, 0, 1, 99], 320)
    assert list(pictures) == [1, 2]
    assert pictures[1] != pictures[2]
    media_type, data = pictures[1]
    image = Image.open(io.BytesIO(data))
    assert (image.get_format_mimetype(), image.size) == (media_type, (320, 240))


def test_an_encrypted_file_is_refused():
    with pytest.raises(FrmError, match="encrypted"):
        page_pictures(FILES / "encrypted.pdf", [1], 320)
