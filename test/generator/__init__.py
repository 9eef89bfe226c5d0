"""The parts of query_generator.py."""
