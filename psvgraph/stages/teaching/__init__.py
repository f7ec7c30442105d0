"""What checks do beyond the answers that were checked: they teach, and those drawn at random give an interval."""
