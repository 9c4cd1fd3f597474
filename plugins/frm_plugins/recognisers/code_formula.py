"""Reads lines with the model CodeFormulaV2."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from formula_rules.settings.extras import require
from frm_plugins.recognisers.folding import folded, glyph_spans, unfolded

_SIDE = 512
_MARGIN = 4
_FEW_GLYPHS = 8
_PATCHES = 64
# The answer always begins with the formula's place, which is the whole picture. Giving that saves a dozen steps.
# Its last ">" is left to the model, whose tokens join it with what follows.
PROMPT = (
    f"<|start_of_role|>user:<fake_token_around_image><global-img>{'<image>' * _PATCHES}<fake_token_around_image>"
    "<formula><end_of_utterance>\nassistant: <loc_0><loc_0><loc_500><loc_500"
)
END = "</formula>"
MOST_TOKENS = 260


def square(picture: Image.Image) -> Image.Image:
    """Stretched, as the model saw its pictures in training. Padded, it misreads scripts and makes up tables."""
    return ImageOps.expand(picture, _MARGIN, 255).resize((_SIDE, _SIDE), Image.Resampling.LANCZOS).convert("RGB")


class CodeFormula:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._torch = require("torch", "ocr")
        self._model = model
        self._tokenizer = tokenizer
        self._prompt = self._torch.tensor(tokenizer.encode(PROMPT, add_special_tokens=False).ids)

    def read(self, lines: Sequence[Image.Image]) -> list[str]:
        pictures, row_counts = zip(*(folded(_with_room(line)) for line in lines), strict=True)
        with self._torch.inference_mode():
            questions = self._torch.stack([self._question(picture) for picture in pictures])
            answers = self._answers(questions, [_token_limit(line) for line in lines])
        found = []
        for answer, rows in zip(answers, row_counts, strict=True):
            latex, has_ended, _ = answer.removeprefix(">").partition(END)
            if rows > 1 and (has_ended or latex.count("\\\\") >= rows):
                found.append(unfolded(latex, rows))
            else:
                found.append(latex if has_ended else "")
        return found

    def pixels(self, picture: Image.Image) -> Any:
        """As the model takes them: channels first, from -1 to 1."""
        values = self._torch.tensor(np.asarray(square(picture))).permute(2, 0, 1)
        return (values / 127.5 - 1).to(self._model.dtype)

    def _question(self, picture: Image.Image) -> Any:
        """The prompt's embeddings, with the picture's in their place. One at a time, which keeps memory low."""
        inner = self._model.model
        seen = inner.vision_model(pixel_values=self.pixels(picture)[None]).last_hidden_state
        question = self._model.get_input_embeddings()(self._prompt)
        question[self._prompt == self._model.config.image_token_id] = inner.connector(seen)[0]
        return question

    def _answers(self, questions: Any, limits: Sequence[int]) -> list[str]:
        """Writes all at once, since a step costs little more for many than for one. Each leaves when it is done."""
        written: list[list[int]] = [[] for _ in limits]
        active = list(range(len(limits)))
        step, memory = questions, None
        while active:
            output = self._model.model.text_model(inputs_embeds=step, cache=memory, use_cache=True)
            memory = output.cache
            tokens = self._model.lm_head(output.last_hidden_state[:, -1]).argmax(-1)
            for index, token in zip(active, tokens.tolist(), strict=True):
                written[index].append(token)
            going_on = [at for at, index in enumerate(active) if self._goes_on(written[index], limits[index])]
            if len(going_on) < len(active):
                memory.batch_select_indices(self._torch.tensor(going_on, dtype=self._torch.long))
                active = [active[at] for at in going_on]
            step = self._model.get_input_embeddings()(tokens[going_on])[:, None]
        return [self._text(tokens) for tokens in written]

    def _goes_on(self, tokens: list[int], limit: int) -> bool:
        return len(tokens) < limit and END not in self._text(tokens[-5:])

    def _text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens, skip_special_tokens=False))


def _with_room(line: Image.Image) -> Image.Image:
    """Stretched to the edges, a sign of a short line covers so many patches that it may be read twice: 1 as 11."""
    if len(glyph_spans(line)) > _FEW_GLYPHS:
        return line
    return ImageOps.expand(line, (line.height // 2, line.height // 4), 255)


def _token_limit(line: Image.Image) -> int:
    """An answer that runs longer than its picture allows has lost its way."""
    is_stacked = line.width < 4 * line.height
    return min(40 + (10 if is_stacked else 6) * len(glyph_spans(line)), MOST_TOKENS)
