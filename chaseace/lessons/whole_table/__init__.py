"""Lesson 4: Can I work out the whole table?"""
