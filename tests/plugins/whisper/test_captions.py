from frm_plugins.whisper.captions import as_captions


def divided(words):
    timed = [(word, index / 3, (index + 1) / 3) for index, word in enumerate(words)]
    return ["".join(word for word, _, _ in caption).strip() for caption in as_captions(timed)]


def test_a_long_segment_is_divided_at_the_end_of_a_sentence():
    sentences = ["We go on.", "The variance of the sum is the sum of the variances, if the two are independent."]
    assert divided([f" {word}" for word in " ".join(sentences).split()]) == sentences


def test_a_number_stays_whole():
    assert all(caption.startswith("0.9") for caption in divided([" 0", ".9"] * 45))
