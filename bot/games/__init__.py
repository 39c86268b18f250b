"""The games. `base` is what each must offer, and `registry` lists them."""
