"""The use cases of one table, the transaction that they run in, and the scheduler."""
