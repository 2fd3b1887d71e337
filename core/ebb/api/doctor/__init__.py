"""Checks a store, repairs what can be rebuilt, and salvages a damaged one."""
