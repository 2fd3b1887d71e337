"""The values that go into a store and come out of it. All are immutable."""
