import gc


def spare_what_is_loaded() -> None:
    """A full collection stops every request, for longer the more sockets are open. This makes them rare."""
    gc.freeze()
    gc.set_threshold(5000, 5, 200)
