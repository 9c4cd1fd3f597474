"""Finds a Whisper model by its name or folder. At the first use it is downloaded and, if need be, converted."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from formula_rules import FrmError
from formula_rules.settings.extras import require
from formula_rules.settings.folders import cache_folder
from frm_plugins.recognisers.weights import first_line, quiet
from frm_plugins.recordings.cache import model_state

DEFAULT = "turbo"
_ABOUT_THE_DEFAULT = " (1.6 GB, licence MIT)"
_CONVERTED = "model.bin"
_UNCONVERTED = ("model.safetensors", "pytorch_model.bin")
_BESIDE_THE_WEIGHTS = ["tokenizer.json", "preprocessor_config.json"]
_COMPLETE = (
    (_CONVERTED, "config.json", "tokenizer.json", "vocabulary.*"),
    (_UNCONVERTED[0], "config.json", "tokenizer_config.json", *_BESIDE_THE_WEIGHTS),
)

Tell = Callable[[str], None]


def model_folder(model: str | None, tell: Tell) -> Path:
    """A folder that faster-whisper can load."""
    # Before the download, so that nobody waits for a model that cannot run.
    names = require("faster_whisper", "recordings").available_models()
    if model is not None and os.path.isdir(model):  # noqa: PTH112 - Path.is_dir raises on a long name.
        return _usable(Path(model), model, tell)
    model = model or DEFAULT
    if model not in names and not re.fullmatch(r"\w[\w.-]*/[\w.-]+", model):
        raise FrmError(f"'{model}' is neither a folder nor the name of a Whisper model: {', '.join(names)}")
    return _usable(_downloaded(model, tell), model, tell)


def _downloaded(model: str, tell: Tell) -> Path:
    download = require("faster_whisper", "recordings").download_model
    hub = require("huggingface_hub", "recordings")
    with suppress(OSError, ValueError):
        folder = Path(download(model, local_files_only=True))
        if _is_complete(folder):
            return folder
    about = _ABOUT_THE_DEFAULT if model == DEFAULT else ""
    tell(f"downloading the Whisper model '{model}'{about} from huggingface.co into {hub.constants.HF_HUB_CACHE}, once")
    try:
        folder = Path(download(model))
        if not (folder / _CONVERTED).is_file():
            _require_converter(model)
            hub.snapshot_download(model, allow_patterns=["*.json", "*.txt", _UNCONVERTED[0]])
    except FrmError:
        raise
    except Exception as error:  # The hub's client passes on those of its HTTP library.
        advice = "check its name and the network, or give another model or a folder as --whisper"
        raise FrmError(f"the Whisper model '{model}' cannot be downloaded ({type(error).__name__}); {advice}") from None
    return folder


def _is_complete(folder: Path) -> bool:
    """A download may have been stopped, or another program may have fetched only some of the files."""
    return any(all(any(folder.glob(pattern)) for pattern in files) for files in _COMPLETE)


def _usable(folder: Path, model: str, tell: Tell) -> Path:
    if (folder / _CONVERTED).is_file():
        return folder
    if not any((folder / name).is_file() for name in _UNCONVERTED):
        raise FrmError(f"holds no Whisper model: it has neither {_CONVERTED} nor {_UNCONVERTED[0]}", model)
    name = hashlib.sha256(ascii(model_state(str(folder))).encode()).hexdigest()[:16]
    converted = cache_folder() / "whisper" / name
    if not converted.is_dir():
        _require_converter(model)
        tell(f"converting the model {model} into {converted}, once")
        try:
            _convert(folder, converted)
        except Exception as error:  # Each of these libraries has errors of its own.
            raise FrmError(f"cannot be converted for faster-whisper: {first_line(error)}", model) from None
    return converted


def _require_converter(model: str) -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        advice = "name a converted model, such as small, or run: pip install torch transformers"
        raise FrmError(f"is not converted for faster-whisper; {advice}", model)


def _convert(folder: Path, target: Path) -> None:
    """The target appears whole or not at all."""
    converters = require("ctranslate2.converters", "recordings")
    copied = [name for name in _BESIDE_THE_WEIGHTS if (folder / name).is_file()]
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as drafts, quiet(require("transformers", "ocr").logging):
        draft = Path(drafts, "model")
        converters.TransformersConverter(str(folder), copy_files=copied).convert(str(draft), quantization="int8")
        draft.rename(target)
