"""The typed values that the layers above pass around."""
