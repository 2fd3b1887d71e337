"""Experiments on a disposable copy of a store."""
