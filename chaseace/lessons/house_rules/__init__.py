"""Lesson 13: What if we change the rules?"""
