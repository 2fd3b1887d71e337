"""Small parts that the views share."""
