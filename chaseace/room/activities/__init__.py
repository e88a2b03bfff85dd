"""What the teacher can run, one at a time. activity.py says what each must do."""
