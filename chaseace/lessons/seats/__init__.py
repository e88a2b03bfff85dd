"""Lesson 6: Is my seat fair?"""
