"""Game records and board pictures, to and from bytes. No I/O."""
