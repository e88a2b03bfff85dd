"""Lesson 7: Did the loser hold an Ace?"""
