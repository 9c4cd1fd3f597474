format: 1
title: Algebra
lang: en
slides: slides.tex
rules: frm.yaml
lectures:
  - transcript: talk.vtt
    name: 01-whole
    title: Squares and gains
    review: review.csv
    slide_times: times.txt
    media: https://example.org/talk.mp4
  - transcript: talk.vtt
    slides: [slides.tex]
    name: 02-squares
    pages: "1"
    lang: en
    rules: [frm.yaml]
