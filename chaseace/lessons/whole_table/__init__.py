"""Lesson 11: Can I work out the whole table?"""
