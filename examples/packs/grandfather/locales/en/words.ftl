preset-jeddi = Jeddi’s way
theme-grandfather = Teapot
