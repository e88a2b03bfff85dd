"""Lesson 3: Is my seat fair?"""
