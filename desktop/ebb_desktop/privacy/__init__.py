"""The Privacy view: rules, grades and spaces, erasures, statistics and the assessment."""
