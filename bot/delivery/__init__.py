"""All talk with Discord: replies, public messages, pings and open hands."""
