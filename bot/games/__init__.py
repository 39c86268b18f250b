"""The games. `base` is what each must offer, and `catalog` lists them."""
