import subprocess
import sysconfig
from pathlib import Path


def test_the_pack_is_complete_and_every_reading_is_matched():
    frm = Path(sysconfig.get_path("scripts"), "frm")
    pack = Path(__file__).parents[1] / "frm_lang_ru"
    done = subprocess.run([frm, "lang", "check", "--strict", pack], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
