"""What every use case runs in: the transaction, the scheduler, uptime and the throttle."""
