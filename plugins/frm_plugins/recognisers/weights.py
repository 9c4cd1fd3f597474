"""Finds the model's files, downloads them at the first use, and loads them."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from formula_rules import FrmError
from formula_rules.settings.extras import require

MODEL = "docling-project/CodeFormulaV2"
_ABOUT = "640 MB, licence CDLA-Permissive-2.0"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def load_model(folder: Path | None, tell: Callable[[str], None]) -> tuple[Any, Any]:
    """The model and its tokenizer."""
    # Before the download, so that nobody waits for a model that cannot run.
    torch = require("torch", "ocr")
    transformers = require("transformers", "ocr")
    folder = folder or _downloaded(tell)
    if missing := _missing_from(folder):
        raise FrmError(f"has no {missing[0]}; it must hold the files of huggingface.co/{MODEL}", str(folder))
    # Half precision is twice as fast where the processor has it, and many times slower elsewhere.
    precision = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
    try:
        with quiet(transformers.logging):
            model = transformers.Idefics3ForConditionalGeneration.from_pretrained(folder, dtype=precision)
        tokenizer = require("tokenizers", "ocr").Tokenizer.from_file(str(folder / "tokenizer.json"))
    except Exception as error:  # Each of these libraries has errors of its own.
        raise FrmError(f"the model cannot be loaded: {first_line(error)}; download it again", str(folder)) from None
    return model.eval(), tokenizer


def _downloaded(tell: Callable[[str], None]) -> Path:
    hub = require("huggingface_hub", "ocr")
    with suppress(OSError):
        folder = Path(hub.snapshot_download(MODEL, allow_patterns=list(_FILES), local_files_only=True))
        if not _missing_from(folder):
            return folder
    tell(f"downloading the model huggingface.co/{MODEL} ({_ABOUT}) into {hub.constants.HF_HUB_CACHE}, once")
    try:
        return Path(hub.snapshot_download(MODEL, allow_patterns=list(_FILES)))
    except Exception as error:
        advice = "without a network, give a folder with its files as --ocr-model"
        raise FrmError(f"the model {MODEL} cannot be downloaded ({type(error).__name__}); {advice}") from None


def _missing_from(folder: Path) -> list[str]:
    return [name for name in _FILES if not (folder / name).is_file()]


@contextmanager
def quiet(logging: Any) -> Iterator[None]:
    """Loading remarks on the model's configuration, about which a user can do nothing."""
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
