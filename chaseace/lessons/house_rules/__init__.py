"""Lesson 11: What if we change the rules?"""
