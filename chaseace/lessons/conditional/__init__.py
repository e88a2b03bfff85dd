"""Lesson 4: Did the loser hold an Ace?"""
