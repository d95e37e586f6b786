# What the language calls itself.
language-name = English

# A direction arrives as left, right, up or down, which English can use as it is.
