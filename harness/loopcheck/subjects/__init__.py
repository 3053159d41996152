"""What can be judged: loops, runtimes, and Windows builds of either under Wine."""
