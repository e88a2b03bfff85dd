"""What a student sees and clicks in a lesson."""
